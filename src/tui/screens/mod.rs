mod change_rules;
pub mod explorer;
mod help;
mod lessons;
mod menu;
mod play;
mod set_up;
mod settings;
mod value_plot;

pub use change_rules::ChangeRules;
pub use help::Help;
pub use menu::Menu;
pub use play::Play;
pub use set_up::SetUp;
