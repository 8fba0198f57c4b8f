fn main() -> std::process::ExitCode {
    via_libre::run()
}
