no_script: "{path}에 스크립트가 없어요. 행동이 적힌 파일을, 표준 입력이라면 -를 지정하세요"
folder: "{path}은(는) 폴더예요. 행동이 적힌 파일을, 표준 입력이라면 -를 지정하세요"
not_made: "{path}:{line}: 행동을 실행하지 못했어요: {cause}"
stopped: "{path}:{line}: {reason}"
too_long: "{path}:{line}: 줄이 한도인 64 KiB를 넘어요. 스크립트는 한 줄에 행동 하나예요"
bad_answer: 답은 한 줄에 JSON 객체 하나여야 하고, 행동 하나에 10,000개까지예요
opening_answers: 이 답들은 도입부의 것인데, 도입부는 표준 입력을 읽기 전에 진행돼요. 스크립트를 파일로 지정하세요
