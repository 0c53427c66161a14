go.label: "{way}(으)로 가기"
go.told: "{way}(으)로 간다."
no_way: "그쪽으로는 갈 수 없어요. 나가는 길: {ways}"
ways: "나가는 길: {ways}."
way: "{way}: {place}"
form: map
help: “지도” 아는 장소와, 이 시각에 거기서 본 사람
title: 지도
opens: 지도 열기
side: 나가는 길
menu.does: 가 본 곳과 거기 있던 사람
here: "{place} (지금 여기)"
unexplored: 안 가 봄
present: "지금 여기: {people}"
seen: "{time}에 여기서 봄: {people}"
somewhere_new: 아직 가 보지 않은 곳
