# shellcheck shell=bash
# What ./play and ./test share. They set $root first. Standard input and output are the game's,
# so nothing here reads the one or writes to the other.

venv="${root:?}/.venv"
# shellcheck disable=SC2034
play_packages=(ca-certificates espeak-ng libatomic1 libportaudio2)

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 2; }

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        [[ -d $venv ]] || say "This is not Debian: install its equivalents of $* yourself."
        return 0
    fi
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [[ -x $venv/bin/pip ]] || python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    ((${#missing[@]})) || return 0

    say "Installing system packages: ${missing[*]}"
    [[ $(id -u) == 0 ]] || apt=(sudo "${apt[@]}")
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        say "Going on without them. To install them, run as root: apt-get install ${missing[*]}"
}

create_environment() {
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null ||
        fail "voice-host needs Python 3.11 or later, as in Debian 12 and Raspberry Pi OS Bookworm."
    python3 -c 'import sys; sys.exit(sys.maxsize < 2**32)' </dev/null ||
        fail "voice-host needs a 64-bit system. On a Pi, choose Raspberry Pi OS (64-bit)."
    say "Creating the Python environment in $venv"
    python3 -m venv --clear "$venv" </dev/null >&2 ||
        fail "Could not create $venv. Is python3-venv installed, and the folder writable?"
}

# Installs a lock file, then voice-host itself, unless that was done for these very files.
install_environment() {
    local lock="$root/$1" stamp="$venv/.installed-$1" wanted
    # An environment breaks when its folder is moved or its Python is upgraded.
    if ! belongs_here || ! "$venv/bin/python" -c 'import pip' </dev/null 2>/dev/null; then
        create_environment
    fi
    wanted=$(fingerprint "$1")
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return 0

    say "Installing Python packages. This takes a few minutes, and only once."
    local pip=("$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps)
    { "${pip[@]}" --use-pep517 --require-hashes -r "$lock" && "${pip[@]}" --editable "$root"; } \
        </dev/null >&2 || fail "Could not install the Python packages. Check the network and try again."
    printf '%s\n' "$root" >"$venv/.checkout"
    printf '%s\n' "$wanted" >"$stamp"
}

fingerprint() {
    cat "$root/$1" "$root/pyproject.toml" | cksum
}

belongs_here() {
    [[ ! -f $venv/.checkout || $(<"$venv/.checkout") == "$root" ]]
}
