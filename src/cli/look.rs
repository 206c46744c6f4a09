//! The flags that override `config.toml` for one run.

use clap::Args;

use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::store::{Home, Preference, Preferences, config};

#[derive(Args)]
#[command(next_help_heading = "Look and feel, for this run")]
pub struct LookFlags {
    /// dark, light (for a projector) or colour-blind
    #[arg(long, global = true)]
    theme: Option<String>,
    /// auto, true, 256, 16 or none
    #[arg(long, global = true, alias = "colors", value_name = "DEPTH")]
    colours: Option<String>,
    /// auto, kitty, sixel, iterm, octants, blocks or half
    #[arg(long, global = true, value_name = "KIND")]
    graphics: Option<String>,
    /// Use ASCII characters only
    #[arg(long, global = true, value_name = "on|off", num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    ascii: Option<String>,
    /// full, fast or off
    #[arg(long, global = true)]
    motion: Option<String>,
    /// on or off
    #[arg(long, global = true, value_name = "on|off")]
    mouse: Option<String>,
}

impl LookFlags {
    /// A flag wins over `NO_COLOR`, and that over the file. Also gives the warnings about the file.
    pub fn preferences(&self, home: Option<&Home>) -> Result<(Preferences, Vec<Diagnostic>), Error> {
        let file = home.and_then(Home::config_file).map(|path| config::read(&path));
        let (mut preferences, warnings) =
            file.transpose().map_err(|faults| Error::in_file(&faults[0]))?.unwrap_or_default();
        let no_color = std::env::var_os("NO_COLOR").filter(|value| !value.is_empty()).map(|_| "none".to_string());
        for (preference, flag) in [
            (Preference::Theme, &self.theme),
            (Preference::Colours, &self.colours.clone().or(no_color)),
            (Preference::Graphics, &self.graphics),
            (Preference::Ascii, &self.ascii),
            (Preference::Motion, &self.motion),
            (Preference::Mouse, &self.mouse),
        ] {
            let read = flag.iter().try_for_each(|text| preferences.read(preference, text));
            read.map_err(|why| Error::new(format!("--{why}")))?;
            preferences.is_insisted[preference as usize] = flag.is_some();
        }
        Ok((preferences, warnings))
    }
}
