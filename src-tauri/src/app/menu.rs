//! The native menus. An item's id is that of a command in the page, which runs it.

use rulescope_core::Message;
use rulescope_shell::catalogue::{self, Catalogue, Places};
use rulescope_shell::preferences::{Preferences, Theme};
use tauri::menu::{AboutMetadata, CheckMenuItem, Menu, MenuEvent, MenuItem, SubmenuBuilder};
use tauri::{AppHandle, Emitter, Wry};

use crate::window;

const IS_MAC: bool = cfg!(target_os = "macos");

const SCREENS: [&str; 7] = ["loads", "rules", "memory", "checks", "history", "overview", "repeats"];

pub fn build(app: &AppHandle, preferences: &Preferences) -> tauri::Result<Menu<Wry>> {
    let language = preferences.language.as_deref();
    let catalogue =
        Catalogue::new(language.unwrap_or(catalogue::system_language()), Places::default());
    let say = |id: &str| catalogue.say(&Message::new(id));
    let submenu = |title: &str| SubmenuBuilder::new(app, say(title));
    let item = |id: &str, label: &str, key: Option<&str>| {
        MenuItem::with_id(app, id, say(label), true, key.map(|key| format!("CmdOrCtrl+{key}")))
    };
    let choice = |id: &str, label: &str, checked| {
        CheckMenuItem::with_id(app, id, say(label), true, checked, None::<&str>)
    };

    let settings = item("show-settings", "app-screen-settings", Some(","))?;
    let quit = item("quit", "app-menu-quit", Some("Q"))?;
    let package = app.package_info();
    let about = Some(AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        icon: app.default_window_icon().cloned(),
        ..AboutMetadata::default()
    });

    let mut file =
        submenu("app-menu-file").item(&item("open-folder", "app-open-folder", Some("O"))?);
    file = if IS_MAC {
        file.separator().close_window_with_text(say("app-menu-close"))
    } else {
        file.item(&settings).separator().item(&quit)
    };

    let mut edit = submenu("app-menu-edit");
    if IS_MAC {
        // There, text fields get their editing keys only through the menu.
        edit =
            edit.undo_with_text(say("app-undo")).redo_with_text(say("app-menu-redo")).separator();
    }
    edit = edit
        .cut_with_text(say("app-menu-cut"))
        .copy_with_text(say("app-menu-copy"))
        .paste_with_text(say("app-menu-paste"))
        .select_all_with_text(say("app-menu-select-all"))
        .separator()
        // These have no accelerator, which would take Ctrl+Z away from text fields.
        .item(&item("undo", "app-menu-undo-change", None)?)
        .item(&item("redo", "app-menu-redo-change", None)?)
        .separator()
        .item(&item("search", "app-search", Some("K"))?);

    let themes = submenu("app-theme")
        .item(&choice("theme-system", "app-theme-system", preferences.theme == Theme::System)?)
        .item(&choice("theme-light", "app-theme-light", preferences.theme == Theme::Light)?)
        .item(&choice("theme-dark", "app-theme-dark", preferences.theme == Theme::Dark)?);
    let languages = submenu("app-language")
        .item(&choice("language-system", "app-language-system", language.is_none())?)
        .item(&choice("language-en", "app-language-english", language == Some("en"))?)
        .item(&choice("language-zh-CN", "app-language-chinese", language == Some("zh-CN"))?);
    let mut view = submenu("app-menu-view");
    for (screen, number) in SCREENS.iter().zip(1..) {
        view = view.item(&item(
            &format!("show-{screen}"),
            &format!("app-screen-{screen}"),
            Some(&format!("{number}")),
        )?);
    }
    view = view
        .separator()
        .item(&item("refresh", "app-refresh", Some("R"))?)
        .separator()
        .item(&themes.build()?)
        .item(&languages.build()?);

    let menus = if IS_MAC {
        let own = SubmenuBuilder::new(app, &package.name)
            .about_with_text(say("app-menu-about"), about)
            .separator()
            .item(&settings)
            .separator()
            .hide_with_text(say("app-menu-hide"))
            .item(&quit);
        let windows = submenu("app-menu-window")
            .minimize_with_text(say("app-menu-minimize"))
            .fullscreen_with_text(say("app-menu-fullscreen"));
        vec![own, file, edit, view, windows]
    } else {
        vec![
            file,
            edit,
            view,
            submenu("app-menu-help").about_with_text(say("app-menu-about"), about),
        ]
    };
    let bar = Menu::new(app)?;
    for menu in menus {
        bar.append(&menu.build()?)?;
    }
    Ok(bar)
}

pub fn handle(app: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        "quit" => window::request_close(app),
        command => drop(app.emit("command", command)),
    }
}
