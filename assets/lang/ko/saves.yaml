not_a_save: "{path} 파일을 읽을 수 없어요: {cause}. 경로를 확인하세요. 저장 파일이 맞다면 `countersign fork {path} 새파일`로 살릴 수 있는 만큼 살려요"
damaged: "{path} 파일이 손상됐어요: {cause}. 파일은 그대로 두었어요. `countersign fork {path} 새파일`로 살릴 수 있는 만큼 살려요"
newer: "{path} 파일은 더 새 버전의 countersign으로 저장됐어요 (저장 형식 {format}, 이 버전은 {most}까지 읽음). 파일은 그대로 두었으니 업그레이드해서 이어 하세요"
in_use: "{path} 파일을 다른 countersign이 쓰고 있어요. 그쪽을 먼저 끝내세요"
read_only: "{path} 파일은 읽기 전용이에요. 쓰기 권한을 주거나 `countersign fork {path} 새파일`로 만든 사본으로 플레이하세요"
forbidden: "{cause}. 읽기 권한을 주세요"
not_opened: "저장 파일 {path}을(를) 열 수 없어요: {cause}"
exists: "{path}: 파일이 이미 있고, 저장 파일은 덮어쓰지 않아요. 다른 이름을 고르세요"
not_made: "{path} 파일을 만들 수 없어요: {cause}. 공간이 남은 디스크에서 쓸 수 있는 폴더를 고르세요"
not_written: "{path}에 저장할 수 없어요: {cause}. 이전 행동은 안전하니 디스크 공간을 비우고 다시 해 보세요"
moved: "{path} 파일이 옮겨졌거나 바뀌었거나 지워졌어요. 되돌려 놓거나, 게임을 끝내고 지금 있는 곳에서 여세요"
step_too_big: 단계가 한도인 {most} MiB를 넘어요
beyond_salvage: "{path} 파일은 손상됐거나 저장 파일이 아니어서 살릴 것이 없어요: {cause}. 사본을 복원하거나 `countersign play --new`로 다시 시작하세요"
why.irregular: 일반 파일이 아니에요. `countersign saves`에 나오는 저장 파일의 경로를 적으세요
why.no_save: Countersign 저장 파일이 아니거나 앞부분이 망가졌어요
why.empty: 비어 있어요
why.cut_short: 중간에 잘렸어요
why.first_pages: 첫 페이지들을 읽을 수 없어요
why.some_page: 읽을 수 없는 페이지가 있어요
why.page: "{page}번 페이지가 깨졌어요"
why.page_index: 페이지 색인이 깨졌어요
why.last_move: 마지막 행동이 들어 있었을지 모를 페이지가 망가졌어요
why.header: 헤더를 읽을 수 없어요
why.no_header: 헤더가 없어요
why.record: "{record} 레코드가 없거나 체크섬이 맞지 않아요"
why.packing: 압축이 풀리지 않는 레코드가 있어요
why.no_journal: 일지가 없어요
why.journal_lost: 일지가 첫 단계부터 사라졌어요
why.no_scenario: 안에 든 시나리오가 없거나 체크섬이 맞지 않아요
why.other_scenario: 안에 든 시나리오가 시작할 때의 것과 달라요
why.scenario_lost: 안에 든 시나리오가 사라졌고, 원래 파일도 바뀌었거나 없어요
why.no_step: "{step}단계가 없거나 체크섬이 맞지 않아요"
why.step: "{step}단계를 읽을 수 없어요"
why.step_before_day: "{day}일차 직전의 단계가 없거나 체크섬이 맞지 않아요"
why.step_of_day: "{day}일차의 한 단계가 없거나 체크섬이 맞지 않아요"
why.sum: 변경 내역을 합친 것이 {step}단계 뒤의 상태와 달라요
why.rows: 표의 행이 체크섬과 맞지 않아요
why.other_writer: 플레이 중에 다른 프로그램이 파일에 썼어요
