see_help: Run `{command} --help` to see how it is used.
negative_step: --step {step} is no step; they count from 0, which is the opening
watch_what: --watch needs a scenario's folder or file, as in `countersign play ./my-story --watch`
watch_unsaved: --watch keeps no save, so leave out --save and --authenticator
no_language: "{code} is no language's code; give one such as en, ko or pt-BR"
