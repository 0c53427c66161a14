files_gone: 시나리오 파일이 없어졌어요. 이 게임은 저장 파일 속의 사본으로 이어 가요.
files_broken: 시나리오 파일이 바뀌었고 오류가 있어요. 오류는 `countersign check`로 볼 수 있어요. 이 게임은 저장 파일 속의 사본으로 이어 가요.
files_changed: 이 게임을 시작한 뒤에 시나리오 파일이 바뀌었어요. 이 게임은 저장 파일 속의 사본으로 이어 가고, 바뀐 내용은 새 게임에 적용돼요.
not_remembered: "게임은 저장되지만 마지막 게임으로 기억되지는 않아요: {cause}."
last_gone: 마지막 게임이 {path}에 없어요. 옮겼다면 `countersign play --save 파일`로 여세요.
seed_kept: 이 게임은 시작할 때의 시드 {seed}을(를) 그대로 써요.
not_closed: "이전 게임이 제대로 닫히지 않았어요: {cause}."
afresh_unenrolled: 이 게임에는 인증 앱이 없어요. 쓰려면 `countersign play --new --authenticator`로 시작하세요.
enrolled: 인증 앱을 등록했어요. 잃어버리면 `countersign fork {path} 새파일`로 인증이 필요 없는 사본을 만드세요.
untranslated: 이 이야기에는 {code} 번역이 없어서 원문 그대로 보여요.
mistranslated: "번역에 오류가 있는 곳은 원문 그대로 보여요. 전체 목록은 `countersign check`로 보세요. 첫 오류: {first}."
take_care: "주의: {cause}."
unknown_scenario: "{cause}. {path} 파일은 {story}의 게임이에요"
other_scenario: "{path} 파일은 {named}이(가) 아니라 {story}의 게임이에요. 그 시나리오나 다른 저장 파일을 지정하세요"
unplayable: "이 버전으로는 {path} 속의 시나리오를 플레이할 수 없어요. 저장한 버전이나 더 새 버전을 쓰세요:\n{cause}"
or_begin_anew: "{cause}.\n대신 새 게임을 시작하려면 `countersign play --new`를 실행하세요"
new_exists: "{path} 파일이 이미 있고, 저장 파일은 덮어쓰지 않아요. 이어 하려면 --new를 빼고, 아니면 다른 파일을 지정하세요"
fork_exists: "{path} 파일이 이미 있고, 저장 파일은 덮어쓰지 않아요. 다른 이름을 고르세요"
no_folder: "{file} 파일을 둘 {folder} 폴더가 없어요. 폴더를 만들거나 다른 곳을 고르세요"
no_save: "{path}에 저장 파일이 없어요. 게임 목록은 `countersign saves`로 보세요"
no_step: "{path}에는 {step}단계가 없어요. 단계는 0부터 {last}까지예요"
step_lost: "{path} 파일이 손상되어 {last}단계까지만 온전해요. 거기까지 살리려면 --step을 빼세요"
unsaved: 이 게임에는 다시 시작할 저장 파일이 없어요
not_listed: "게임 목록을 읽을 수 없어요: {cause}. 그 폴더를 고치거나 XDG_DATA_HOME에 다른 폴더를 지정하세요"
not_kept: "{folder}에 게임을 저장할 수 없어요: {cause}. XDG_DATA_HOME에 쓸 수 있는 폴더를 지정하거나 --save 파일을 쓰세요"
enrol_by_play: 인증 앱은 `countersign play --authenticator`로 등록해요
enrol_too_late: "{path} 게임은 인증 앱 없이 시작했고, 등록은 새 게임에서만 돼요. --new를 붙이거나 다른 저장 파일을 지정하세요"
no_code_matched: 맞는 코드가 없어 게임을 시작하지 않았어요. 양쪽 시계가 맞는지 확인하고 다시 해 보세요
cannot_sign: "어떤 코드로도 치명적인 호출에 서명할 수 없어요: {cause}. 게임을 끝내고 `countersign fork {path} 새파일`을 실행하면 코드 대신 도구 이름을 받는 사본이 생겨요"
enrolled_elsewhere: 이 게임의 인증 앱은 지금의 설정으로 등록된 것이 아니에요
secret_damaged: 비밀 키가 손상됐어요 ({cause})
not_begun: 시작 전
playing: "{day}일차, {when}"
lost: "{day}일차에 패배, {when}"
won: "{day}일차에 승리, {when}"
when: "{month} {day}일 {time}"
month.jan: "1월"
month.feb: "2월"
month.mar: "3월"
month.apr: "4월"
month.may: "5월"
month.jun: "6월"
month.jul: "7월"
month.aug: "8월"
month.sep: "9월"
month.oct: "10월"
month.nov: "11월"
month.dec: "12월"
reloaded: "다시 불러왔어요. 다시 실행한 행동: {moves}개."
reloaded_partly: "다시 불러왔지만, 행동 {moves}개 중 {number}번째인 `{move}` 앞에서 멈췄어요: {cause}."
aided_kept: 이 게임은 예측과 점검표를 켜고 시작해서 그대로 이어 가요. 도움 없이 하려면 --new를 붙이세요.
language_forgotten: "고른 언어를 기억하지 못해요: {cause}."
