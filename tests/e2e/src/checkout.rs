use std::path::{Path, PathBuf};

/// A path from the top of the checkout.
pub fn checkout(path: &str) -> PathBuf {
    // Cargo also sets this as a program runs, which stays right if the checkout has been moved.
    let manifest = std::env::var("CARGO_MANIFEST_DIR");
    let manifest = manifest.as_deref().unwrap_or(env!("CARGO_MANIFEST_DIR"));
    let top = Path::new(manifest).ancestors().nth(2);
    top.expect("this crate is in tests/e2e").join(path)
}
