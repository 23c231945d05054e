mod configure;
mod settings_view;
mod streaming;
mod transcripts;
mod what_if;
