# shellcheck shell=bash
# Gathers the files that a release offers.

RELEASE=$TARGET/release-files

gather_release() {
  rm -rf "$RELEASE"
  mkdir -p "$RELEASE"
  cp dist/pong-{game,figure,lazy}.js dist/{pong,arcade}.html "$PACKAGES/yew-pong-$VERSION.tgz" "$RELEASE"
  tar -czf "$RELEASE/site.tar.gz" -C dist .
  # In an archive it stays executable.
  tar -czf "$RELEASE/pong-server-$(rustc --print host-tuple).tar.gz" \
    -C "$TARGET/release" pong-server -C "$PWD" LICENSE -C deploy pong-server.service
  (cd "$RELEASE" && sha256sum -- * >SHA256SUMS)
}

# release [TAG]
release() {
  [[ ${1:-v$VERSION} == "v$VERSION" ]] || fail "The tag is $1, but the version in Cargo.toml is $VERSION."
  PONG_BUILD=release packages
  say "Building the server"
  cargo build --locked --release --package pong-server --bin pong-server
  say "Gathering the files in ${RELEASE#"$PWD"/}"
  gather_release
}
