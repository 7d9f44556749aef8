//! The game in the page, or in the play view over it.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::ui::{Orientation, Pong, PongProps, Text, View, focus_in_place, use_resource};

#[derive(Clone, PartialEq, Properties)]
pub struct EnlargeableProps {
    pub game: PongProps,
    /// What this is rendered into.
    pub root: HtmlElement,
}

/// The two views share a handle, and so a match.
#[component]
pub fn Enlargeable(props: &EnlargeableProps) -> Html {
    // Odd while it is enlarged.
    let switches = use_state(|| 0_u32);
    let (count, root) = (*switches, props.root.clone());
    let enlarged = count % 2 == 1;
    let switch = Callback::from(move |()| {
        // The article keeps its shape, and so its scroll position, while the game is out of it.
        let height = if enlarged {
            String::new()
        } else {
            format!("{}px", root.offset_height())
        };
        let _ = root.style().set_property("min-height", &height);
        switches.set(count + 1);
    });

    let (root, onclose) = (props.root.clone(), switch.clone());
    use_resource(
        count,
        Box::new(move || Box::new((count > 0).then(|| take_focus(&root, onclose)))),
    );

    let game = props.game.clone();
    html! {
        if enlarged {
            // Unlike full screen, the top layer works on an iPhone.
            <dialog aria-label={game.strings.get(Text::Region)}>
                <Pong view={View::Full} orientation={Orientation::Window} onexit={switch} ..game />
            </dialog>
        } else {
            <Pong onenlarge={switch} ..game />
        }
    }
}

/// Focus goes to the enlarged court, or back to Enlarge. Returns a listener for the browser
/// closing the dialog, as Escape and Android's Back do.
fn take_focus(root: &HtmlElement, onclose: Callback<()>) -> Option<EventListener> {
    let find = |selector| {
        Some(
            root.query_selector(selector)
                .ok()??
                .unchecked_into::<HtmlElement>(),
        )
    };
    let closing = find("dialog").map(|dialog| {
        let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
        EventListener::new(&dialog, "close", move |_| onclose.emit(()))
    });
    // Until its next layout, WebKit takes the page behind a removed dialog to be inert.
    root.client_width();
    find("dialog [data-control=field], [data-control=enlarge]").inspect(focus_in_place);
    closing
}
