//! The arcade's entry point.

use yew::prelude::*;

#[component]
fn Arcade() -> Html {
    html! { <main><h1>{ "Pong" }</h1></main> }
}

fn main() {
    yew::Renderer::<Arcade>::new().render();
}
