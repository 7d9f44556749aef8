use yew::prelude::*;
use yew_pong::Pong;

#[component]
fn App() -> Html {
    html! { <Pong /> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
