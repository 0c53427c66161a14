day: "{day}번째 {day_word}"
said: 오간 말
signed: 서명을 요청받은 것
missed: 놓친 것
ended: 결말
nothing: 없어요.
too_soon: 아직 돌아볼 일이 없어요
to_keep: 남겨 두려면 `debrief 파일.md`를 입력하세요.
not_markdown: 돌아보기는 마크다운으로 저장돼요. {file} 대신 .md로 끝나는 이름을 쓰세요
no_files: 이 게임에서는 파일을 쓸 수 없어요. `결산`만 입력하면 화면에 보여요
kept: 돌아보기를 {file}에 저장했어요.
exists: "{file} 파일이 이미 있어서 그대로 두었어요. 다른 이름을 고르세요"
not_written: "돌아보기를 저장하지 못했어요: {cause}"
