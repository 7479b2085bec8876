## /settings

command-settings = Bu sunucudaki Maze Rat ayarlarını gör ya da değiştir
option-recap = Bot her gün dünün ilk üçünü paylaşsın mı
option-default-look = Görünüm seçmemiş üyeler için tahtaların nasıl çizileceği
option-language = Herkese açık tahta ve mesajların dili
option-strike = Bir üyeyi bugünlük bu sunucunun tablolarından çıkar
choice-recap = { $recap ->
        [off] kapalı
        [no-channel] açık, kendi kanalı olmadan
       *[on] açık
    }
choice-no-default = varsayılan yok
choice-language = { $name }
settings-title = ⚙️ **Bu sunucunun ayarları**
settings-recap = Sabah özeti: **{ $value }**
settings-look = Seçim yapmamış üyeler için görünüm: **{ $value }**
settings-language = Herkese açık mesajların dili: **{ $value }**
settings-saved = Kaydedildi.
settings-struck = <@{ $id }> bugünlük bu sunucunun tablolarından çıkarıldı.
settings-denied = `/settings` komutunu yalnızca Sunucuyu Yönet izni olanlar kullanabilir.
settings-need-server = `/settings` yalnızca sunucularda kullanılır.
option-channel = Botun günlük görevi kendiliğinden paylaşacağı kanal
option-remove = Bir üyeyi geri alınana kadar bu sunucunun tüm tablolarından çıkar
option-restore = Çıkarılan bir üyeyi bu sunucunun tablolarına geri al
settings-removed = <@{ $id }>, `/settings restore:` kullanılana kadar bu sunucunun tüm tablolarından çıkarıldı.
settings-restored = <@{ $id }> bu sunucunun tablolarına geri alındı.
settings-not-removed = <@{ $id }> çıkarılmamıştı, bu yüzden bir şey değişmedi. Bir günlük çıkarma geri alınamaz.
settings-channel = Günlük görev kanalı: <#{ $id }>
settings-no-channel = Günlük görev kanalı: **yok**
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
channel-lacks = Hiçbir şey değişmedi. <#{ $id }> kanalında botun eksik izni var: { $missing }. İzin verip yeniden dene.
channel-needs-install = Hiçbir şey değişmedi: bot yalnızca eklendiği sunucularda kendiliğinden paylaşım yapabilir.
channel-fallback = Paylaşım yapılana kadar özet, günün ilk `/daily` komutuyla gelir. `/settings channel:` yeniden dener.
channel-gone = ⚠️ O kanal artık yok. { channel-fallback }
channel-forbidden = ⚠️ Bot orada paylaşım yapamıyor: { permission-view-channel } ve { permission-send-messages } izinleri gerekli. { channel-fallback }
channel-refused = ⚠️ Discord paylaşımı reddetti; nedeni bir AutoMod kuralı olabilir. { channel-fallback }
