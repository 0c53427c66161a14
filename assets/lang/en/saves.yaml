# What stands in the way of a save.
not_a_save: "cannot read {path}: {cause}. Check the path; if it was a save, `countersign fork {path} NEW` salvages what it can"
damaged: "{path} is damaged: {cause}. It has been left as it is; `countersign fork {path} NEW` salvages what it can"
newer: "{path} was saved by a newer version of countersign (save format {format}, where this one reads up to {most}). It has been left as it is; upgrade to go on with it"
in_use: "{path} is in use by another countersign; quit that one first"
read_only: "{path} is read-only; make it writable, or play a copy made by `countersign fork {path} NEW`"
forbidden: "{cause}; give yourself permission to read it"
not_opened: "cannot open the save {path}: {cause}"
exists: "{path}: file already exists, and no save is ever overwritten; choose another name"
not_made: "cannot make {path}: {cause}; choose a folder that you can write to, on a disk with room"
not_written: "cannot save to {path}: {cause}; the moves before this one are safe, so free some space on that disk and try again"
moved: "{path} has been moved, replaced or deleted; put it back, or quit and open it where it now is"
step_too_big: "the step is over the limit of {most} MiB"
beyond_salvage: "nothing can be salvaged from {path}, which is damaged or no save: {cause}. Restore a copy of it, or begin again with `countersign play --new`"

# Each of these is a {cause} above, and "it" is the file.
why.irregular: "it is not an ordinary file; give the path of a save, as `countersign saves` lists them"
why.no_save: it is not a Countersign save, or its beginning is destroyed
why.empty: it is empty
why.cut_short: it has been cut short
why.first_pages: its first pages cannot be read
why.some_page: one of its pages cannot be read
why.page: page {page} is corrupt
why.page_index: the index of its pages is corrupt
why.last_move: a page that may have held its last move is destroyed
why.header: its header cannot be read
why.no_header: it has no header
why.record: its {record} record is missing or fails its checksum
why.packing: a record does not unpack
why.no_journal: its journal is missing
why.journal_lost: its journal is lost from the first step
why.no_scenario: the scenario inside it is missing or fails its checksum
why.other_scenario: the scenario inside it is not the one that it began with
why.scenario_lost: the scenario inside it is lost, and its files have changed or gone
why.no_step: step {step} is missing or fails its checksum
why.step: step {step} cannot be read
why.step_before_day: the last step before day {day} is missing or fails its checksum
why.step_of_day: a step of day {day} is missing or fails its checksum
why.sum: its changes do not add up to the state after step {step}
why.rows: the rows of its tables fail their checksum
why.other_writer: another program wrote to it during play
