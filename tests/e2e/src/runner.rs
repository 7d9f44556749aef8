//! Runs each test in each browser, with the output and options of `cargo test`.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::{Browser, Page, checkout};

/// A test's name and its function.
pub type Test = (&'static str, fn(&Page));

/// Defines `main` for a file of tests. A test left off the list is dead code, which Clippy refuses.
#[macro_export]
macro_rules! tests {
    ($($test:path),* $(,)?) => {
        fn main() -> std::process::ExitCode {
            $crate::run(&[$((stringify!($test), $test)),*])
        }
    };
}

struct Skipped(String);

/// Ends the test and reports it as ignored, for something that this browser or its driver cannot do.
pub fn skip(reason: &str) -> ! {
    resume_unwind(Box::new(Skipped(reason.to_owned())))
}

thread_local! {
    /// The browser of the last test, kept because starting one takes seconds.
    static KEPT: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Runs `tests`, one at a time: a browser has one keyboard, and frames need the CPU.
pub fn run(tests: &[Test]) -> ExitCode {
    let mut trials = Vec::new();
    for browser in Browser::chosen() {
        for &(name, test) in tests {
            let title = format!("{browser}::{name}");
            trials.push(Trial::ignorable_test(title, move || {
                run_with_second_try(browser, (name, test))
            }));
        }
    }
    let arguments = Arguments {
        test_threads: Some(1),
        ..Arguments::from_args()
    };
    let conclusion = libtest_mimic::run(&arguments, trials);
    KEPT.take();
    conclusion.exit_code()
}

/// Drivers now and then lose a browser. In CI a failed test gets one more try, in a new browser,
/// and the log names it.
fn run_with_second_try(browser: Browser, test: Test) -> Result<Completion, Failed> {
    if std::env::var_os("CI").is_some() {
        if let Ok(Ok(completion)) = catch_unwind(|| run_one(browser, test)) {
            return Ok(completion);
        }
        println!("SECOND TRY: {browser}::{}", test.0);
    }
    run_one(browser, test)
}

fn run_one(browser: Browser, (name, test): Test) -> Result<Completion, Failed> {
    let kept = KEPT.take().filter(|page| page.browser() == browser);
    let page = kept.map_or_else(|| Page::launch(browser), Page::renewed);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        test(&page);
        page.assert_no_errors();
    }));
    let completion = match outcome.map_err(|panic| panic.downcast::<Skipped>()) {
        Ok(()) => Completion::Completed,
        Err(Ok(skipped)) => Completion::ignored_with(skipped.0),
        Err(Err(panic)) => {
            let message = panic
                .downcast_ref::<String>()
                .map_or("see above", String::as_str);
            let picture = checkout(&format!(
                "target/failures/{browser}-{}.png",
                name.replace("::", "-")
            ));
            let mut report = format!("{message}\npage errors: {:?}", page.take_errors());
            // WebKitGTK's driver can wait for ever to photograph a page that is at rest.
            if browser != Browser::WebKit {
                page.screenshot(&picture);
                report += &format!("\nscreenshot: {}", picture.display());
            }
            return Err(report.into());
        }
    };
    KEPT.set(Some(page));
    Ok(completion)
}
