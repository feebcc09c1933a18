# Fish completion for fliphop and fliphop-cli. The program names what may come next.
function __fliphop_next
    set -l words (commandline -opc)
    set -l begun (commandline -ct)
    $words[1] --complete $words[2..] "$begun" 2>/dev/null
end
complete -c fliphop -c fliphop-cli -a '(__fliphop_next)'
