offer: "/를 입력하면 디버거가 열려요."
title: 디버거
doing: 살펴보는 중
opens: "Enter로 디버거에 묻기: /state, /if 조건, /why ID, /save 파일"
from_what: "--from은 --watch와 함께 써요. 예: `countersign play ./my-story --watch --from day3.play`"
from_unfit: "--from은 바뀔 때마다 다시 읽으므로, {path}은(는) 4 MiB 이하의 일반 파일이어야 해요"
from_seed: "{path}의 첫 주석에 있는 시드가 너무 커요"
from_played: "{path}의 끝에서부터 이어 가요."
from_stopped: "스크립트가 멈춘 곳에서부터 이어 가요: {cause}"
save_exists: "{path} 파일이 이미 있어서 그대로 두었어요"
marked: "--watch로 만든 작가용 게임이에요. 거기서는 디버거가 모든 비밀을 보여 줘요."
listed: "{story} (작가용)"
