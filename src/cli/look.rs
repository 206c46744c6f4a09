//! The flags that override `config.toml` for one run.

use clap::Args;

use crate::Error;
use crate::store::{Home, Settings};

#[derive(Args)]
#[command(next_help_heading = "Look and feel, for this run")]
pub struct Look {
    /// dark, light (for a projector) or colour-blind
    #[arg(long, global = true)]
    theme: Option<String>,
    /// auto, true, 256, 16 or none
    #[arg(long, global = true, alias = "colors", value_name = "DEPTH")]
    colours: Option<String>,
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

impl Look {
    /// A flag wins over `NO_COLOR`, and that over the file.
    pub fn settings(&self, home: Option<&Home>) -> Result<Settings, Error> {
        let file = home.and_then(Home::settings_file).map(|path| Settings::read(&path));
        let mut settings = file.transpose().map_err(|faults| Error::new(&faults[0]))?.unwrap_or_default();
        let no_color = std::env::var_os("NO_COLOR").filter(|value| !value.is_empty()).map(|_| "none".to_string());
        let colours = self.colours.clone().or(no_color);
        for (name, flag) in [
            ("theme", &self.theme),
            ("colours", &colours),
            ("ascii", &self.ascii),
            ("motion", &self.motion),
            ("mouse", &self.mouse),
        ] {
            flag.iter().try_for_each(|text| settings.set(name, text)).map_err(|why| Error::new(format!("--{why}")))?;
        }
        Ok(settings)
    }
}
