see_help: 사용법은 `{command} --help`로 보세요.
negative_step: "--step {step}은(는) 없는 단계예요. 단계는 도입부인 0부터 세요"
watch_what: "--watch에는 시나리오 폴더나 파일이 필요해요. 예: `countersign play ./my-story --watch`"
watch_unsaved: "--watch는 저장하지 않으니 --save와 --authenticator는 빼세요"
no_language: "{code}은(는) 언어 코드가 아니에요. en, ko, pt-BR처럼 적으세요"
