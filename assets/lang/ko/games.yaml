none: 아직 저장된 게임이 없어요. `countersign`을 실행해 시작하세요.
column.scenario: 시나리오
column.day: 일차
column.steps: 단계
column.played: 플레이한 때
column.save: 저장 파일
see_below: "(아래 참고)"
lost: "{day}, 패배"
won: "{day}, 승리"
salvaged: "{path} 파일이 손상되어 {step}단계까지만 살렸어요."
forked: "{step}단계 직후의 게임을 {path}에 만들었어요. `countersign play --save {path}` 명령으로 이어 하세요."
fork_unenrolled: 사본에는 인증 앱이 없어서, 치명적인 호출에는 도구 이름을 입력해요.
