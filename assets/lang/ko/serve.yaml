guest: 손님으로 플레이 중이라 나가면 이 게임은 끝나요. 게임을 보관하려면 SSH 키로 접속하세요. 키는 `ssh-keygen`으로 만들어요.
goodbye: "게임을 저장했어요. 가져가려면: ssh -T save@이-서버 > my.save"
how_to_fetch: "저장 파일을 받으려면 플레이할 때 쓴 키로 터미널 없이 접속하세요: ssh -T save@이-서버 > my.save"
dumb_terminal: 이 터미널은 전체 화면을 보여 줄 수 없어요. 한 줄씩 플레이하려면 `ssh -T`로 접속하세요.
idle: 한동안 입력이 없어서 연결을 닫았어요.
much_input: 한 번 접속에 보낼 수 있는 입력량을 넘었어요. 다시 접속해 주세요.
not_resumed: 마지막 게임을 열 수 없었어요. 파일은 그대로 두었어요.
story: "{number}. {title}. {blurb}"
which_story: 이야기 번호를 입력하세요
http: "웹 페이지 주소: http://{address}/"
ssh: "SSH 주소는 {address}: ssh -p {port} {host}"
host_key: "호스트 키: {fingerprint}"
loopback: 이 컴퓨터에서만 접속할 수 있어요. 다른 사람도 들이려면 --http 0.0.0.0:8080 같은 주소를 지정하세요.
folder: 게임은 {folder}에 보관돼요. Ctrl+C로 서버를 멈춰요.
bad_address: "{flag}에는 포트나 호스트:포트를 적어요. {address}은(는) 안 돼요"
bad_proxy: "--trust-proxy에는 주소나 10.0.0.0/8 같은 네트워크를 적어요. {address}은(는) 안 돼요"
bad_limit: "--per-address에는 0부터 {most}까지의 수를 적어요. 0은 제한 없음이에요"
not_listening: "{address}에서 접속을 받을 수 없어요: {cause}. {flag}에 다른 포트를, 빈 포트 아무거나 쓰려면 0을 지정하세요"
bad_key: "호스트 키 {path}을(를) 쓸 수 없어요: {cause}. 복원하거나, 지워서 새로 만들게 하세요. 새 키에는 클라이언트가 경고를 띄워요"
