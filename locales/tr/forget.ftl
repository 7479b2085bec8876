## /forget

forget-bar = bugünkü görevi ikinci kez denemeni UTC gece yarısına kadar engelleyen anahtarlı bir özet (hash)
forget-question =
    Özel oyunların ve koşuların, günlük görev sonuçların ve serin, yıldızların, yarışların ve görünüm tercihin silinecek; kimliğin ortak oyun ve koşulardan kaldırılacak. Bu işlem geri alınamaz.
    Bugün oynadıysan yalnızca { forget-bar } saklanır.
erased-wholly = Verilerin silindi. Seninle ilgili hiçbir şey saklanmıyor.
erased-but-bar = Verilerin silindi. Yalnızca { forget-bar } saklanıyor.
erased-but-upload = Verilerin silindi. Paylaştığın labirentin duvarları, oyunu ya da koşusu durdukça kalır; kimliğin ve dosyanın adı kalmaz.
erased-bar-too = Ayrıca { forget-bar } saklanıyor.
erased-meanwhile = Bu işlem sürerken verilerini sildin, bu yüzden işlem iptal edildi.
