//! On Linux, making a tray icon succeeds even when nothing will ever draw it.

use std::env;
use std::error::Error;
use std::time::Duration;

use x11rb::protocol::xproto::ConnectionExt;
use zbus::zvariant::OwnedValue;

pub fn is_running() -> bool {
    has_status_notifier_host().unwrap_or(false) || (on_x11() && has_xembed_host().unwrap_or(false))
}

fn has_status_notifier_host() -> zbus::Result<bool> {
    const WATCHER: &str = "org.kde.StatusNotifierWatcher";
    let bus = zbus::blocking::connection::Builder::session()?;
    let reply = bus.method_timeout(Duration::from_secs(2)).build()?.call_method(
        Some(WATCHER),
        "/StatusNotifierWatcher",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &(WATCHER, "IsStatusNotifierHostRegistered"),
    )?;
    Ok(reply.body().deserialize::<OwnedValue>()?.try_into()?)
}

/// A Wayland client cannot embed its icon in an X11 tray, even where XWayland has one.
fn on_x11() -> bool {
    env::var_os("WAYLAND_DISPLAY").is_none()
        || env::var("GDK_BACKEND").is_ok_and(|backends| backends.starts_with("x11"))
}

fn has_xembed_host() -> Result<bool, Box<dyn Error>> {
    let (x11, screen) = x11rb::connect(None)?;
    let name = format!("_NET_SYSTEM_TRAY_S{screen}");
    let selection = x11.intern_atom(false, name.as_bytes())?.reply()?.atom;
    Ok(x11.get_selection_owner(selection)?.reply()?.owner != x11rb::NONE)
}
