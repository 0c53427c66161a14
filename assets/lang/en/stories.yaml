# Installing a story, and removing one.
installed: Installed {title}. Play it with `countersign play {id}`.
updated: Updated {title}. Games that you have begun keep the old version; `countersign play {id} --new` begins one of this.
unchanged: "{title} is installed already, just as it is here. Play it with `countersign play {id}`."
shadowed: In this folder, {id} names a file or folder of yours first; the installed story has that name everywhere else.
removed: Removed {id}. Your games of it are kept, and can still be played; `countersign saves` lists them.
bundled_id: "{path} has the id {id}, which belongs to a story that is built in; give it another `story.id`, or play it without installing, by `countersign play {path}`"
built_in: "{id} is built in, and cannot be removed"
not_installed: no story is installed under the id {id}; `countersign stories` lists them
not_listed: "cannot list the installed stories: {cause}"
not_kept: "cannot install a story in {folder}: {cause}; set XDG_DATA_HOME to a folder that you can write to"
also_installed: "{cause}. Installed: {ids}"

# The list of stories.
row.bundled: "{id}: {title}"
row.installed: "{id}: {title} (installed)"
row.broken: "{id}: installed, but it cannot be read; install it again, or run `countersign check {id}`"
broken: cannot be read; install it again
same_id: "{path} has the id {id}, as another of these stories has; name only one of them, or change its `story.id`"
