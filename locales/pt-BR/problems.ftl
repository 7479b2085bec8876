## What can't be done

board-expired = Este tabuleiro expirou, ou os dados dele foram apagados. Comece de novo com `/maze` ou `/solve`.
unknown-button = O bot não reconhece esse botão. Comece de novo com `/maze` ou `/solve`.
unknown-command = Esse comando não existe mais. `/help` mostra os que existem.
too-many-commands = São comandos demais de uma vez. Vá com calma e tente de novo em dez segundos.
press-repeated = Um toque chegou duas vezes: parece que há outra cópia do bot rodando.
fault-storage = Essa não valeu: não deu para salvar porque o banco de dados está ocupado, cheio ou fora do ar. Nada mais foi perdido. Tente de novo daqui a pouco.
fault-busy = O bot está ocupado com outras imagens e labirintos. Tente de novo em um minuto.
fault-other = Algo deu errado no bot. Tente de novo daqui a pouco.
fault-storage-unknown = O banco de dados está ocupado, cheio ou fora do ar, e o bot não sabe se isso foi salvo. Confira daqui a pouco antes de repetir.
