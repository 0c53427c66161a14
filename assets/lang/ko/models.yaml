outage: "당분간 쓰인 대사로 이어 가요: {cause}."
not_remembered: "고른 모델을 기억하지 못해요: {cause}."
crowded: 모델이 다른 플레이어를 상대하느라 바빠요
lent_away: 모델이 응답하지 않아요
bad_endpoint: 엔드포인트는 http://127.0.0.1:8080/v1 같은 URL이어야 해요
secret_in_endpoint: 엔드포인트에는 암호나 쿼리를 넣을 수 없어요. 키는 COUNTERSIGN_API_KEY에 넣으세요
endpoint_alone: "--endpoint를 쓰려면 --model에 그 서버의 모델 이름을 적어야 해요"
bad_host: OLLAMA_HOST가 주소가 아니에요. 127.0.0.1:11434처럼 지정하거나 해제하세요
bad_timeout: COUNTERSIGN_MODEL_TIMEOUT이 시간 길이가 아니에요. 90s처럼 지정하거나 해제하세요
ollama: "{address}의 Ollama"
endpoint: "{address}의 서버"
unreachable: "{server}에 연결할 수 없어요"
unreachable_because: "{server}에 연결할 수 없어요 ({cause})"
start_ollama: "{what}. `ollama serve`로 시작하세요"
start_endpoint: "{what}. 서버를 시작하거나 다른 --endpoint를 지정하세요"
slow: "{server}이(가) 제때 답하지 않았어요. 더 작은 모델을 고르거나 COUNTERSIGN_MODEL_TIMEOUT=120s로 시간을 늘리세요"
nonsense: "{server}이(가) 쓸 수 없는 답만 계속 보내요. 더 큰 모델을 고르세요"
not_pulled: "{server}에 그 모델이 없어요. `ollama pull {model}` 명령으로 받으세요"
not_served: "{server}에 그 모델이 없어요. 모델 이름이 맞는지, 엔드포인트가 /v1로 끝나는지 확인하세요"
ollama_key: "{server}이(가) 유효한 키를 요구해요. 서버 로그를 보세요"
endpoint_key: "{server}이(가) 유효한 키를 요구해요. COUNTERSIGN_API_KEY를 설정하고 --endpoint를 지정하세요. 키는 명령줄에 적은 엔드포인트에만 보내요"
garbled: "{server}의 답이 끊겼거나, 읽을 수 없거나, 한도인 64 KiB를 넘었어요. 서버 로그를 보세요"
not_ollama: "{server}은(는) Ollama 서버가 아니에요. 서버 로그를 보세요"
status: "{server}이(가) HTTP {status}(으)로 답했어요. 서버 로그를 보세요"
other: "{server}: {cause}. 서버 로그를 보세요"
unpaid: "{server}이(가) 결제를 요구해요 (HTTP 402). 계정을 충전하거나 다른 모델을 고르세요"
too_many: "{server}에 요청이 너무 잦아요 (HTTP 429). 조금 기다리거나 계정의 요청 한도를 올리세요"
retry_after: "{server}이(가) 바쁘거나 요청이 너무 잦아서 {count}초 뒤에 다시 하래요"
busy: "{server}이(가) 과부하 상태이거나 아직 모델을 불러오는 중이에요 (HTTP 503). 잠시 기다리세요"
failed: "{server}이(가) 요청 처리에 실패했어요 (HTTP 500). 대개 메모리 부족이니 더 작은 모델을 고르거나 서버 로그를 보세요"
