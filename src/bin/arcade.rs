//! The full page.

fn main() {
    yew::Renderer::<yew_pong::arcade::App>::new().render();
}
