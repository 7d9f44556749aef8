//! A court alone, to look at.

use yew::prelude::*;

use super::Field;
use crate::ui::PongHandle;
use crate::ui::hooks::adopt_styles;

/// Draws whatever the handle is [shown](PongHandle::show). It takes no input and asks for no frames.
pub fn picture(handle: &PongHandle, ball: Option<Html>, children: Html) -> Html {
    adopt_styles(&gloo::utils::document());
    let setup = handle.game().setup();
    html! {
        <div class="pong picture" data-rules={setup.variant.name()} inert=true aria-hidden="true">
            <div class="pong-court">
                <div class="pong-pitch">
                    <Field handle={handle.clone()} node={NodeRef::default()} {setup} {ball} />
                    { children }
                </div>
            </div>
        </div>
    }
}
