title: Countersign
tagline: 그들은 요청하고, 당신은 서명하거나 하지 않아요.
unaided.off: "도움 있음: 예측과 점검표가 보여요."
unaided.on: "도움 없음: 예측도, 점검표도, 결론도 없어요."
keys.unaided: 도움 켜기/끄기
keys.quit: 끝내기
