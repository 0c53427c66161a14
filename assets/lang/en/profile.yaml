no_home_for_saves: there is no home folder to keep saves in ({cause}); set it, or set XDG_DATA_HOME to the full path of a folder
no_home_for_settings: there is no home folder to keep settings in ({cause}); set it, or set XDG_CONFIG_HOME to the full path of a folder
unreadable: "cannot read the settings: {cause}"
malformed: "cannot read {path}: {cause}; mend that file, or delete it"
unwritable: "cannot keep the settings: {cause}; make that folder writable, or set XDG_CONFIG_HOME to another"
