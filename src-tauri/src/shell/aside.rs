//! Work that nobody is waiting for.

/// Runs `work` on threads of its own, so that nothing queues behind it. On Linux, where each thread
/// has a priority, they also give way to the window.
pub fn aside<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let give_way = |_| {
        #[cfg(target_os = "linux")]
        // SAFETY: it takes no pointers.
        unsafe {
            libc::nice(10);
        }
    };
    match rayon::ThreadPoolBuilder::new().start_handler(give_way).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
