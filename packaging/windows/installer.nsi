; The installer, for one user and with no administrator. package.sh defines VERSION, FOLDER, ICON, OUTPUT and
; REMOVALS.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that fliphop.com repeats fliphop.exe.
SetCompressorDictSize 64
Name "FlipHop"
OutFile "${OUTPUT}"
BrandingText "FlipHop ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FlipHop"
!define TYPE_KEY "Software\Classes\FlipHop.Study"
InstallDir "$LOCALAPPDATA\Programs\FlipHop"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\fliphop.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Ukrainian
LangString Study ${LANG_ENGLISH} "FlipHop study"
LangString Study ${LANG_UKRAINIAN} "Дослідження FlipHop"
LangString Console ${LANG_ENGLISH} "Command line"
LangString Console ${LANG_UKRAINIAN} "Командний рядок"

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS"
    RMDir /r "$SMPROGRAMS\FlipHop"
    CreateDirectory "$SMPROGRAMS\FlipHop"
    CreateShortcut "$SMPROGRAMS\FlipHop\FlipHop.lnk" "$INSTDIR\fliphop.exe"
    ; The user's own PATH is left alone.
    CreateShortcut "$SMPROGRAMS\FlipHop\FlipHop - $(Console).lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

    WriteRegStr HKCU "Software\Classes\.fliphop" "" "FlipHop.Study"
    WriteRegStr HKCU "${TYPE_KEY}" "" "$(Study)"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\fliphop.exe,0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\fliphop.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "FlipHop"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\fliphop.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Each file goes by name, since a user may have saved studies among them. Settings and unsaved work stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$SMPROGRAMS\FlipHop"
    DeleteRegKey HKCU "Software\Classes\.fliphop"
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
