
## Imagens de labirintos

picture-read = A imagem foi lida assim: paredes em azul, do ponto verde ao quadrado vermelho.
picture-unclear-ends = A imagem não mostra só um início e uma saída, então estes são um palpite.
picture-unclear-walls = Algumas paredes da imagem não estão nítidas, e a rota depende delas.
picture-no-route = Nenhuma rota liga o início à saída na imagem, então ela pode ter sido mal lida.
picture-in-doubt = { $cause } `check --guesses` lista as leituras. A mais provável tem a legenda { $legend }.
picture-no-maze = Não deu para ler nenhum labirinto nessa imagem. Ela precisa mostrar um de linhas ou blocos em grade quadrada, visto bem de cima: nem redondo, nem hexagonal, nem fotografado de lado.
picture-too-big = Uma imagem pode ter no máximo { $most } MB. Envie uma cópia menor ou uma captura de tela.
picture-too-many-pixels = Essa imagem tem { $width } × { $height } pixels, e o máximo é de { $most } megapixels. Envie uma cópia menor ou uma captura de tela.
picture-too-many-tiles = O labirinto dessa imagem tem { $width } × { $height } casas, e um lado pode ter no máximo { $most }.
picture-damaged = Essa imagem está danificada ou incompleta. Salve de novo e envie a nova cópia.
reading-file-other-picture = Esse tipo de imagem não pode ser lido. Salve como PNG, JPEG, WebP ou GIF.
picture-no-pieces = Uma imagem só dá paredes, início e saída, não as peças desse puzzle. Envie-o como texto.
picture-legend = A legenda de uma imagem só aceita `start` e `exit`, cada um como linha e coluna: `start=2,1 exit=20,21`.
picture-end-on-wall = Na imagem, { $position } é uma parede. Informe primeiro a linha, conte a partir de 1 e conte também as paredes.
picture-same-tile = A legenda põe o início e a saída na mesma casa.
picture-not-attached = Não dá para anexar aqui a imagem com a rota. O rato ainda pode mostrar o caminho.
read-picture-as = Lido de uma imagem como { $width } × { $height }; início na { $start }; { $ending }.
alt-picture-reading = A imagem, com as paredes cobertas de azul, um ponto verde no início e um quadrado vermelho na saída.
alt-picture-route = A imagem, com a rota mais curta, se houver, em vermelho de um ponto verde a um quadrado vermelho.
help-solve-this-maze = - **{ $name }**, no mesmo menu: Solte o rato ou desenhe a rota em uma imagem
