# shellcheck shell=bash
# Compiles the element and the arcade, and has the packager write dist/.

# Runs a command that compiles for browsers to download. The standard library is compiled with the
# program, so that a panic is a bare trap with no message to format, which saves a tenth of the size.
# Cargo offers that only as an unstable feature. A quick build keeps the messages.
compile_small() {
  local flags=(-Zunstable-options -Cpanic=immediate-abort)
  # One instruction copies a value, and a smaller stack gives the data after it shorter addresses.
  flags+=(-Cllvm-args=-max-store-mem{cpy,move,set}"=1" "-Clink-arg=-zstack-size=524288")
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="${flags[*]}" \
    CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size "$@"
}

packager() { cargo run --quiet --package pong-packager -- "$@"; }

# optimise FILE: shrinks the wasm.
optimise() {
  need wasm-opt binaryen wasm-opt
  # Brotli gains most when similar functions stay whole and lie side by side, as sorting by name puts them.
  # Alignment is only a hint, which x86 and 64-bit ARM do without, and costs a kilobyte to state.
  wasm-opt "$1" -o "$1" \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --skip-pass=merge-similar-functions --skip-pass=local-cse --one-caller-inline-max-function-size 40 \
    --low-memory-unused --zero-filled-memory --dealign -Oz --gufa -Oz --reorder-functions-by-name \
    --strip-debug --strip-producers --strip-target-features
}

# build_decoder quick|release FOLDER
build_decoder() {
  local compile=(cargo rustc --quiet --package pong-decoder --crate-type cdylib --target "$WASM")
  if [[ $1 == quick ]]; then
    "${compile[@]}" --release
    cp "$TARGET/$WASM/release/pong_decoder.wasm" "$2/decoder.wasm"
  else
    compile_small "${compile[@]}" --profile web
    cp "$TARGET/$WASM/web/pong_decoder.wasm" "$2/decoder.wasm"
    optimise "$2/decoder.wasm"
  fi
}

# build_element quick|release
build_element() {
  local out=$TARGET/site/element-$1 program
  # One library serves both programs, and linking leaves the figure out of the first.
  local compile=(cargo build --target "$WASM" --bin element --bin figure --features element)
  local bind=(wasm-bindgen --target web --no-typescript --omit-default-module-path --out-dir "$out")
  if [[ $1 == quick ]]; then
    "${compile[@]}"
    for program in element figure; do "${bind[@]}" --no-demangle "$TARGET/$WASM/debug/$program.wasm"; done
  else
    compile_small "${compile[@]}" --profile web
    for program in element figure; do
      "${bind[@]}" "$TARGET/$WASM/web/$program.wasm"
      optimise "$out/${program}_bg.wasm"
    done
  fi
  build_decoder "$1" "$out"
  packager element "$1" "$out"
}

# build_arcade quick|release
build_arcade() {
  local out=$TARGET/site/arcade-$1
  need trunk trunk trunk
  # Offline, Trunk uses the tools that are installed here, but it keeps Cargo offline too.
  cargo fetch --locked --quiet
  if [[ $1 == quick ]]; then
    trunk build --offline --dist "$out"
  else
    compile_small trunk build --offline --release --dist "$out"
    optimise "$out/arcade_bg.wasm"
  fi
  cargo run --quiet --bin prerender --features prerender >"$out/home.html"
  build_decoder "$1" "$out"
  packager arcade "$1" "$out"
}

build() {
  local mode=release parts=(element arcade) argument part
  for argument; do
    case $argument in
      --quick) mode=quick ;;
      element | arcade) parts=("$argument") ;;
      *) fail "build takes --quick, element or arcade, not '$argument'." ;;
    esac
  done
  need_rust
  need_wasm_bindgen
  ((${#parts[@]} == 1)) || rm -rf dist
  for part in "${parts[@]}"; do
    say "Building the $part ($mode)"
    "build_$part" $mode
  done
  [[ $mode == quick ]] || packager compress
}

run() {
  local profile=release
  [[ ${1:-} == --quick ]] && profile=dev
  build "$@"
  say "Building the server"
  exec cargo run --package pong-server --bin pong-server --profile $profile -- --listen 127.0.0.1:8080 --site dist
}
