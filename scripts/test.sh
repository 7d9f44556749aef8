# shellcheck shell=bash
# The steps of `./dev test`.

# Cargo compiles a dependency again for each set of features that it is given, so the native tests,
# the relay and the browser tests are built as one selection. The packager shares little with them,
# and is selected alone, as the build does.
NATIVE=(--workspace --exclude pong-packager --exclude pong-decoder --all-features)
# The seeded tests play thousands of matches, which takes three times as long unoptimised.
NATIVE+=(--config=profile.dev.package.yew-pong.opt-level=1)

lint_rust() {
  need_rust
  say "Checking Rust with rustfmt, Clippy and rustdoc"
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
  cargo clippy --target "$WASM" --all-targets --all-features -- -D warnings
  # Code that only one feature uses must not be left dead in the others.
  cargo clippy --target "$WASM" --features element -- -D warnings
  cargo clippy --no-default-features -- -D warnings
  RUSTDOCFLAGS="-D warnings" cargo doc --target "$WASM" --lib --no-deps --features serde
}

lint_web() {
  need_node_modules
  say "Checking JavaScript and CSS with ESLint, TypeScript and Stylelint"
  eslint --max-warnings 0
  tsc
  tsc --project pwa
  stylelint 'styles/**/*.css'
}

lint_shell() {
  need shellcheck shellcheck
  need actionlint actionlint
  say "Checking the scripts and the workflow with ShellCheck and actionlint"
  shellcheck --external-sources dev .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
}

test_lint() {
  case ${1:-all} in
    rust | web | shell) "lint_$1" ;;
    all)
      lint_shell
      lint_web
      lint_rust
      ;;
    *) fail "lint takes rust, web or shell, not '$1'." ;;
  esac
}

test_native() {
  need_rust
  say "Running the native tests"
  with_postgres cargo test "${NATIVE[@]}" -- "$@"
  cargo test --package pong-packager -- "$@"
}

fuzz() {
  local seconds=${1:-60} seed=${2:-$RANDOM$RANDOM} package optimised=()
  [[ $seconds$seed =~ ^[0-9]+$ ]] || fail "fuzz takes a number of seconds, and then a seed."
  need_rust
  # The debug profile keeps the checks that turn a wrong number into a panic.
  for package in yew-pong miniz_oxide; do
    optimised+=("--config=profile.dev.package.$package.opt-level=2")
  done
  say "Fuzzing for $seconds s from seed $seed"
  PONG_FUZZ_SECONDS=$seconds PONG_FUZZ_SEED=$seed with_postgres \
    cargo test --package pong-server --all-features --test api "${optimised[@]}" \
    -- fuzz:: --show-output --test-threads 3
}

test_component() {
  local browser driver options=tests/webdriver.json
  need_rust
  need_wasm_bindgen
  if ((EUID == 0)); then
    # Chromium cannot use its sandbox as root.
    mkdir -p "$TARGET"
    sed 's/"--disable-quic"/&, "--no-sandbox"/' $options >"$TARGET/webdriver.json"
    options=$TARGET/webdriver.json
  fi
  for browser in $(chosen_browsers chromium,firefox); do
    need_browser "$browser"
    case $browser in
      chromium) driver=CHROMEDRIVER=chromedriver ;;
      firefox) driver=GECKODRIVER=geckodriver ;;
      webkit)
        say "Skipping the component tests in webkit, which wasm-bindgen-test cannot drive"
        continue
        ;;
    esac
    say "Running the component tests in $browser"
    env "$driver" WASM_BINDGEN_TEST_WEBDRIVER_JSON="$options" WASM_BINDGEN_USE_BROWSER=1 \
      WASM_BINDGEN_TEST_TIMEOUT=300 CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner \
      cargo test --target "$WASM" --features replay --lib --test '*' -- "$@"
  done
}

test_e2e() {
  if [[ -n ${1:-} ]] && grep --quiet --line-regexp --fixed-strings "mod $1;" tests/e2e/tests/main.rs; then
    local -x PONG_AREA=$1
    shift
  fi
  if [[ ${PONG_AREA:-online} =~ online|daily ]]; then
    # Whichever browser is tested, the friend plays in one of these.
    need_browser chromium
    need_browser firefox
    need nginx nginx
    need openssl openssl
  fi
  need_node_modules
  need_browsers chromium,firefox,webkit
  build_for_browsers
  cargo build "${NATIVE[@]}" --bin pong-server --test browsers
  say "Running the end-to-end tests"
  cargo test "${NATIVE[@]}" --test browsers -- "$@"
}

test_orca() {
  need_system orca orca
  need_system xdotool xdotool
  need_system dbus-run-session dbus
  need_system xvfb-run xvfb xauth
  prepare_browsers chromium
  cargo build --quiet "${NATIVE[@]}" --bin spoken-match
  say "Playing a match by what Orca says"
  xvfb-run --auto-servernum --server-args='-screen 0 1400x1100x24' dbus-run-session "$TARGET/debug/spoken-match"
}

run_tests() {
  local step
  case ${1:-all} in
    lint | native | component | e2e) "test_$1" "${@:2}" ;;
    all) for step in lint native component e2e; do "test_$step"; done ;;
    *) fail "test takes lint, native, component or e2e, not '$1'." ;;
  esac
}
