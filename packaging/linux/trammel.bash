# Completion for trammel. The subcommands and options come from its own help.
_trammel() {
    local word=${COMP_WORDS[COMP_CWORD]} commands subcommand=()
    commands=$("$1" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]\+\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<< "$commands"; then
        subcommand=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$("$1" "${subcommand[@]}" --help | grep -oE -- '--[a-z0-9][a-z0-9.-]*')" -- "$word")
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word"; compgen -f -- "$word")
    fi
}
complete -o default -o filenames -F _trammel trammel
