# Bash completion for fliphop and fliphop-cli. The program names what may come next; otherwise it is a file.
_fliphop() {
    mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _fliphop fliphop fliphop-cli
