## /forget

forget-bar = bugünkü görevi ikinci kez denemeni gün bitene kadar engelleyen anahtarlı bir özet (hash)
forget-question =
    Özel oyunların ve koşuların, taslağın, günlük görev sonuçların ve serin, yıldızların, yarışların ve görünüm tercihin silinecek; kimliğin ortak oyun ve koşulardan kaldırılacak. Bu işlem geri alınamaz.
    Taçların ve kayıtlı adların da silinir. Yalnızca anahtarlı bir özet (hash) kalabilir: bugünkü denemen ya da bir sunucunun tablolarından çıkarılman için.
    Şu anda yarışıyorsan { forget-race-bar } de kalır.
erased-wholly = Verilerin silindi. Seninle ilgili hiçbir şey saklanmıyor.
erased-but-bar = Verilerin silindi. Yalnızca { $kept } saklanıyor.
erased-but-upload = Verilerin silindi. Paylaştığın labirentin duvarları, oyunu, koşusu ya da meydan okuması durdukça kalır; kimliğin ve dosyanın adı kalmaz.
erased-bar-too = Ayrıca { $kept } saklanıyor.
erased-meanwhile = Bu işlem sürerken verilerini sildin, bu yüzden işlem iptal edildi.
forget-exclusion = yöneticilerinin seçtiği süre boyunca seni bir sunucunun tablolarının dışında tutan anahtarlı bir özet (hash)
