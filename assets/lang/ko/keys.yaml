back: 뒤로
begin: 시작
choose: 고르기
clear: 지우기
close: 닫기
complete: 완성
confirm: 확인
earlier: 이전 내용
end_search: 검색 끝내기
game: 게임
go_on: 계속
help: 도움말
history: 입력 기록
more: 더 알아낼 것 있음
moves: 행동
notebook: 수첩
open_row: 행 열기
follow: 그 행으로
table: 표
page: 넘기기
pick: 선택
play: 실행
read_on: 계속 읽기
scroll: 스크롤
skip: 끝으로
tables: 표
wait: 잠시만요. 입력이 멎은 뒤부터 키를 받아요
wake: 깨어나기
what_next: 다음은
why: 이유
type: 입력
search: 검색
screens: 수첩, 속마음, 메뉴
