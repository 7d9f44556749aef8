//! The full page.

fn main() {
    yew::Renderer::<yew_pong::Pong>::new().render();
}
