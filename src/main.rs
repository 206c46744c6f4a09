fn main() -> std::process::ExitCode {
    nimcade::run()
}
