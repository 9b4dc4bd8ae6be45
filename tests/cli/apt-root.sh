# shellcheck shell=sh
# A scratch root for the real apt and dpkg, with a file repository of empty packages that have the
# real names, versions and descriptions. Sourced by the cases, in their scratch folder. The
# machine's own apt configuration is neither read nor written.
ROOT=$HOME/root
REPOSITORY=$HOME/repository
export APT_CONFIG="$HOME/apt.conf" PATH="$PATH:/usr/sbin:/sbin"

new_root() {
  for folder in etc/apt/apt.conf.d etc/apt/preferences.d etc/apt/sources.list.d var/log/apt \
    var/lib/apt/lists/partial var/cache/apt/archives/partial var/lib/dpkg/updates var/lib/dpkg/info; do
    mkdir -p "$ROOT/$folder"
  done
  mkdir -p "$REPOSITORY"
  : >"$ROOT/var/lib/dpkg/status"
  echo "deb [trusted=yes] file:$REPOSITORY ./" >"$ROOT/etc/apt/sources.list"
  cat >"$APT_CONFIG" <<END
Dir "$ROOT";
Dir::State::status "$ROOT/var/lib/dpkg/status";
APT::Sandbox::User "$(id -un)";
Dpkg::Use-Pty "false";
DPkg::Options { "--root=$ROOT"; "--log=$ROOT/var/log/dpkg.log"; "--force-not-root"; "--force-unsafe-io"; };
END
}

# offer NAME VERSION DESCRIPTION [FIELD]...
offer() {
  deb=$1_$2.deb
  mkdir -p build/DEBIAN && chmod 755 build/DEBIAN
  printf 'Package: %s\nVersion: %s\nArchitecture: %s\nMaintainer: Nobody <nobody@example.org>\nDescription: %s\n' \
    "$1" "$2" "$(dpkg --print-architecture)" "$3" >build/DEBIAN/control
  shift 3
  for field; do echo "$field" >>build/DEBIAN/control; done
  dpkg-deb -Znone --build build "$REPOSITORY/$deb" >/dev/null
  printf '%s\nFilename: %s\nSize: %s\nSHA256: %s\n\n' "$(cat build/DEBIAN/control)" "$deb" \
    "$(wc -c <"$REPOSITORY/$deb")" "$(sha256sum <"$REPOSITORY/$deb" | cut -d' ' -f1)" >>"$REPOSITORY/Packages"
}

# offer_common VENDOR_VERSION LIBRARY_VERSION [ASSIMP_PACKAGE]
offer_common() {
  offer ros-lyrical-gz-common-vendor "$1" \
    "Vendor package for: gz-common $2 Gazebo Common : AV, Graphics, Events, and much more." \
    "Depends: ${3:-libassimp5}"
}

publish() {
  rm -f "$ROOT"/var/lib/apt/lists/*Packages* "$ROOT"/var/cache/apt/*.bin
  apt-get -qq update
}

# With a time limit that a busy machine and a sanitizer cannot reach.
enable_hook() {
  caniload hook enable && sed -i 's/KILL [0-9]*/KILL 200/' "$ROOT/etc/apt/apt.conf.d/80caniload"
}
