grade.ok: 정상
grade.note: 참고
grade.fault: 문제
terminal: 터미널
terminal.none: 터미널이 아니어서 한 줄씩 진행돼요. 전체 화면으로 하려면 터미널에서 `countersign`을 실행하세요
terminal.dumb: TERM 설정으로는 화면을 그릴 수 없어요. `export TERM=xterm-256color`를 하거나 `countersign play --plain`을 쓰세요
terminal.small: "{width}×{height}은(는) 80×24보다 작아요. 창을 키우거나 `countersign play --plain`을 쓰세요"
terminal.locale: 로캘이 UTF-8이 아니에요. 글자가 깨지면 `export LC_ALL=C.UTF-8`을 하세요
terminal.size: "{width}×{height}"
saves: 저장
settings: 설정
folder.read_only: "{folder} 폴더는 읽기 전용이에요. `chmod u+w {quoted}`를 하거나 {variable}에 다른 폴더를 지정하세요"
folder.unwritable: "{folder}에 쓸 수 없어요: {cause}. {variable}에 다른 폴더를 지정하세요"
model: 모델
model.install: 고른 모델이 없어 인물들은 쓰인 대사로 말해요. 모델을 쓰려면 https://ollama.com/download 에서 Ollama를 설치하고 `ollama pull {model}` 명령을 실행하세요
model.unlisted: 고른 모델이 없어 인물들은 쓰인 대사로 말해요. {cause}
model.pull: 고른 모델이 없어 인물들은 쓰인 대사로 말해요. Ollama에 모델이 없으니 `ollama pull {model}` 명령으로 받으세요
model.choose: 고른 모델이 없어 인물들은 쓰인 대사로 말해요. Ollama에 {models}이(가) 있으니 `countersign --model {model}`처럼 고르세요
model.failed: "{cause}. 모델 없이 하려면: `countersign --model none`"
model.unruly: "{model}이(가) JSON 스키마를 지키지 않아요. 서버를 업데이트하거나 --model로 다른 모델을 고르세요"
model.answered: "{model}이(가) {seconds}초 만에 답했어요. 인물마다 첫 대답은 그만큼, 그다음은 덜 걸려요. 얼마나 잘하는지는 `countersign eval`로 잴 수 있어요"
model.unusable: "{model}이(가) {seconds}초 만에 답했지만 게임 속 인물이 할 만한 말이 아니었어요. 얼마나 자주 그런지 `countersign eval`로 보거나 더 큰 모델을 고르세요"
