//! A button that asks before it does something that cannot be undone.

use yew::prelude::*;

use super::focus::focus;
use super::widgets::{Alert, Button};

#[derive(PartialEq, Properties)]
pub struct AskingButtonProps {
    pub label: &'static str,
    pub question: &'static str,
    pub yes: &'static str,
    pub onconfirm: Callback<()>,
}

#[component]
pub fn AskingButton(props: &AskingButtonProps) -> Html {
    let asking = use_state(|| false);
    use_effect_with(*asking, |asking| {
        if *asking {
            focus(".confirm .button");
        }
    });
    let set = |value| {
        let asking = asking.setter();
        Callback::from(move |()| {
            focus(".asking");
            asking.set(value);
        })
    };
    let (close, onconfirm) = (set(false), props.onconfirm.clone());
    let confirm = move |()| {
        close.emit(());
        onconfirm.emit(());
    };
    html! {
        <>
            <Button class="asking" onpress={set(true)}>{ props.label }</Button>
            if *asking {
                <div class="stack confirm">
                    <Alert>{ props.question }</Alert>
                    <div class="row">
                        <Button onpress={set(false)}>{ "Cancel" }</Button>
                        <Button onpress={confirm}>{ props.yes }</Button>
                    </div>
                </div>
            }
        </>
    }
}
