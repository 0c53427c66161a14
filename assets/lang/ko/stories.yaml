installed: "{title}을(를) 설치했어요. `countersign play {id}` 명령으로 플레이하세요."
updated: "{title}을(를) 업데이트했어요. 이미 시작한 게임은 예전 버전 그대로예요. 새 버전은 `countersign play {id} --new`로 시작하세요."
unchanged: "{title}은(는) 이미 똑같이 설치돼 있어요. `countersign play {id}` 명령으로 플레이하세요."
shadowed: 이 폴더에서 {id}은(는) 같은 이름의 파일이나 폴더를 먼저 가리켜요. 다른 곳에서는 설치된 이야기를 가리켜요.
removed: "{id}을(를) 제거했어요. 하던 게임은 남아 있어 계속할 수 있어요. 목록은 `countersign saves`로 보세요."
bundled_id: "{path}의 id {id}은(는) 내장된 이야기의 것이에요. `story.id`를 바꾸거나, 설치하지 않고 `countersign play {path}` 명령으로 플레이하세요"
built_in: "{id}은(는) 내장된 이야기라 제거할 수 없어요"
not_installed: id가 {id}인 이야기는 설치돼 있지 않아요. 목록은 `countersign stories`로 보세요
not_listed: "설치된 이야기 목록을 읽을 수 없어요: {cause}"
not_kept: "{folder}에 이야기를 설치할 수 없어요: {cause}. XDG_DATA_HOME에 쓸 수 있는 폴더를 지정하세요"
also_installed: "{cause}. 설치된 것: {ids}"
row.bundled: "{id}: {title}"
row.installed: "{id}: {title} (설치됨)"
row.broken: "{id}: 설치됐지만 읽을 수 없어요. 다시 설치하거나 `countersign check {id}` 명령을 실행하세요"
broken: 읽을 수 없어요. 다시 설치하세요
same_id: "{path}의 id {id}이(가) 다른 이야기와 겹쳐요. 하나만 지정하거나 `story.id`를 바꾸세요"
