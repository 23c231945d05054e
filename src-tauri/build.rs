//! Builds the window's pages. The command line alone needs neither Node nor WebKit.

fn main() {
    // Both programs embed the catalogues.
    println!("cargo::rerun-if-changed=src-tauri/locales");
    #[cfg(feature = "window")]
    window::build();
}

#[cfg(feature = "window")]
mod window {
    use std::process::Command;

    const SOURCES: [&str; 4] =
        ["ui/src", "ui/index.html", "ui/vite.config.ts", "ui/package-lock.json"];

    pub fn build() {
        if !tauri_build::is_dev() {
            build_pages();
        }
        println!("cargo::rerun-if-changed=src-tauri/capabilities");
        let attributes = tauri_build::Attributes::new()
            .capabilities_path_pattern("./src-tauri/capabilities/**/*");
        tauri_build::try_build(attributes).expect("tauri.conf.json should be valid");
    }

    fn build_pages() {
        for source in SOURCES {
            println!("cargo::rerun-if-changed={source}");
        }
        let modified = |path| std::fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
            npm(&["ci", "--include=dev"]);
        }
        npm(&["run", "build"]);
    }

    fn npm(args: &[&str]) {
        let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
            .args(args)
            .current_dir("ui")
            .status()
            .expect("building the window needs Node.js 26 or later, with npm");
        assert!(status.success(), "`npm {}` failed", args.join(" "));
    }
}
