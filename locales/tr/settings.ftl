## /settings

command-settings = Bu sunucudaki Maze Rat ayarlarını gör ya da değiştir
option-recap = Günün ilk /daily komutu dünün ilk üçünü paylaşsın mı
option-default-look = Görünüm seçmemiş üyeler için tahtaların nasıl çizileceği
option-language = Herkese açık tahta ve mesajların dili
option-strike = Bir üyeyi bugünlük bu sunucunun tablolarından çıkar
choice-recap = { $recap ->
        [off] kapalı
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
