//! Prints the arcade's home screen as a first visit shows it, for the packager to put in the page.

use futures::executor::block_on;
use yew::LocalServerRenderer;
use yew_pong::arcade::App;

fn main() {
    // It is replaced and not hydrated, because what a player has saved changes it.
    let renderer = LocalServerRenderer::<App>::new().hydratable(false);
    print!("{}", block_on(renderer.render()));
}
