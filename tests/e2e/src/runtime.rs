use std::sync::LazyLock;

use tokio::runtime::Runtime;

/// Runs the sites and the WebDriver client, so that tests need not be `async`.
pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a Tokio runtime"));
