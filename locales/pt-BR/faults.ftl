## When Discord does not take an answer

answer-refused = O Discord recusou a resposta do bot. O AutoMod deste servidor pode ter barrado a resposta ou o nome de um arquivo.
answer-failed = O Discord teve uma falha ao receber a resposta do bot. Se ela não aparecer, tente de novo.
answer-cut-short = O bot foi desligado antes de conseguir responder. Tente de novo quando ele voltar.
form-too-late = Isso demorou demais. Aperte o botão de novo.
